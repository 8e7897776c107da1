import atexit, os, random, socket, sys, threading, time


def refused(action):
    try:
        action()
    except OSError:
        return True


def deep(n):
    return n and 1 + deep(n - 1)


class Node:
    def method(self):
        pass


def unfinished():
    try:
        yield
    finally:
        print("finalized")


mode = input().split()[0]
print(hasattr(sys, "mark"), os.listdir(), hash(tuple(sorted(sys.modules))), sys.argv[1:], __name__)
print(os.environ["HOME"] == os.getcwd(), [n for n in range(3, 50) if not refused(lambda: os.fstat(n))])
sys.mark = 1
if mode == "guards":
    print("guards", refused(os.fork), refused(lambda: os.kill(os.getppid(), 0)), refused(lambda: os.listdir("..")),
          refused(lambda: open("../left", "w")), refused(socket.socket), refused(lambda: os.listdir("/proc")))
elif mode == "files":
    # An object that was there before the fork now holds this module's variables.
    sys.path_importer_cache["held"] = os.environ.__dict__["held"] = Node
    unclosed = open("suma.out", "w")
    unclosed.write("left in a buffer")
elif mode == "threads":
    generator = unfinished()
    next(generator)
    atexit.register(print, "at exit")
    threading.Timer(0.01, print, ["late"]).start()
elif mode == "closes":
    sys.stdout.close()
    sys.stdin.close()
elif mode == "exits":
    exit()
elif mode == "recurses":
    print(deep(3000))
elif mode == "draws":
    open("suma.out", "w").write(str(random.random()))
elif mode == "fails":
    open("left", "w").close()
    sys.exit(3)
elif mode == "throws":
    print(1 // 0)
elif mode == "complains":
    print("complaint", file=sys.stderr)
elif mode == "traces":
    __import__("traceback").print_stack()
elif mode == "works":
    while time.process_time() < 0.3:
        pass
elif mode == "grows":
    hog = bytearray(b"x") * (100 << 20)
