# What Jupyter and Colab give a notebook. This is run from a string, so it has no single quote and no backslash.
import builtins
import io
import sys


class Ignored:
    """Takes any call, and does nothing."""

    __path__ = __all__ = ()
    __spec__ = None

    def __getattr__(self, name):
        return self

    def __call__(self, *arguments, **options):
        return None


def display(*values, **options):
    for value in values:
        if value is not None and not isinstance(value, Ignored):
            print(value)


def capture_output(on, saved=[]):
    if on:
        saved.append(sys.stdout)
    sys.stdout = io.StringIO() if on else saved.pop()


ipython, shown = Ignored(), Ignored()
ipython.display = shown
shown.display = builtins.display = display
shown.Markdown = shown.HTML = shown.Latex = shown.Math = str
shown.clear_output = Ignored()
shown.__all__ = ("display", "Markdown", "HTML", "Latex", "Math", "clear_output")
ipython.get_ipython = builtins.get_ipython = Ignored
builtins._capture_output = capture_output
sys.modules.update({"IPython": ipython, "IPython.display": shown})
for name in ("google", "google.colab", "google.colab.drive", "google.colab.files", "google.colab.output"):
    sys.modules[name] = Ignored()
