# Added by juez: DMOJ does not buffer what an interactor prints.
import sys
sys.stdout.reconfigure(line_buffering=True)
