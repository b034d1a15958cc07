"""Runs a student's file and reports what happened. It judges nothing: src/code does that.

The command line starts it with `python3 -m lab_runner`. The page calls `server.answer` in Pyodide.
src/code/protocol.rs has the requests and the replies.
"""
