#!/usr/bin/env python3
"""On a real terminal: prompts, Ctrl-C and Ctrl-D, and with libedit editing, history, completion."""

import os
import pty
import select
import signal
import time
from pathlib import Path

HAS_EDITOR = "#define HAVE_LIBEDIT" in Path(os.environ["TOP_BUILDDIR"], "config.h").read_text()
PATIENCE = 60  # seconds
UP, LEFT, TAB, CTRL_C, CTRL_D = "\x1b[A", "\x1b[D", "\t", "\x03", "\x04"


class Terminal:
    def __init__(self):
        self.process, self.file = pty.fork()
        if self.process == 0:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            settings = {"TERM": "xterm", "HOME": os.getcwd(), "NO_COLOR": "1", "LC_ALL": "C"}
            os.environ.pop("TDGEN_HISTORY", None)
            os.execve(os.environ["TDGEN"], ["tdgen", "repl", f"--max-steps={2**60}"],
                      {**os.environ, **settings})
        self.unread = b""
        self.type("", ":help", "td> ")

    def type(self, keys, *replies):
        """Sends the keys, and waits for each reply in turn."""
        os.write(self.file, keys.encode())
        for reply in map(str.encode, replies):
            while reply not in self.unread:
                assert select.select([self.file], [], [], PATIENCE)[0], (keys, reply, self.unread)
                self.unread += os.read(self.file, 4096)
            self.unread = self.unread.partition(reply)[2]

    def cancel(self):
        """A signal that comes just before the program starts to read is lost, so it is repeated."""
        for _ in range(PATIENCE):
            os.write(self.file, CTRL_C.encode())
            while select.select([self.file], [], [], 1)[0]:
                self.unread += os.read(self.file, 4096)
            if b"td> " in self.unread:
                self.unread = b""
                return
        raise AssertionError(self.unread)

    def interrupt(self):
        """Stops an evaluation that would take hours."""
        time.sleep(1)
        self.type(CTRL_C, "the evaluation was cancelled", "td> ")

    def leave(self, keys):
        os.write(self.file, keys.encode())
        assert os.waitpid(self.process, 0)[1] == 0
        os.close(self.file)


terminal = Terminal()
terminal.type("class Register<int n> {\r", "...> ")
terminal.type("int Number = n; }\r", "int Number = Register:n;", "td> ")
terminal.type("def Result : Register<41>;\r", "int Number = 41;", "td> ")
terminal.type("def Oops : Regster<1>;\r", "did you mean 'Register'?", "td> ")
terminal.type("def Dropped :\r", "...> ")
terminal.cancel()
terminal.type("defvar many = !range(100000);\r", "99999]", "td> ")
terminal.type("def Slow { int N = !foldl(0, many, a, i, !foldl(a, !if(i, many, [0]), b, j, !xor(b, j))); }\r",
              "}\r\n")
terminal.interrupt()
terminal.type("Slow\r", "'Slow' is not defined", "td> ")
terminal.type('!size("é")\r', "\n2\r\n", "td> ")
if HAS_EDITOR:
    Path("folder").mkdir()
    Path("folder/more.td").write_text("def Loaded;\n")
    terminal.type(f"!ad{TAB}(Res{TAB}.Nu{TAB}, 1)\r", "\n42\r\n", "td> ")
    terminal.type(f"{UP}{LEFT}0\r", "\n51\r\n", "td> ")
    terminal.type(f":lo{TAB} fo{TAB}m{TAB}\r", "def Loaded", "td> ")
    terminal.type(f"Re{TAB}", "Register  Result", "td> Re")
    terminal.cancel()
    terminal.type("!mul(6, 9)\r", "\n54\r\n", "td> ")
terminal.leave(CTRL_D if HAS_EDITOR else ":quit\r")

terminal = Terminal()
if HAS_EDITOR:
    terminal.type(f"{UP}\r", "\n54\r\n", "td> ")
terminal.leave(CTRL_D)
