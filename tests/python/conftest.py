"""These tests run against an installed wheel. $SQUAREDANCE names the terminal program."""

import os
import subprocess

import pytest


class Terminal:
    def run(self, arguments):
        command = [os.environ["SQUAREDANCE"], *arguments.split()]
        return subprocess.run(command, capture_output=True, check=False)

    def bytes(self, arguments):
        done = self.run(arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def text(self, arguments):
        return self.bytes(arguments).decode()

    def refusal(self, arguments):
        done = self.run(arguments)
        assert done.returncode == 2
        return done.stderr.decode()


@pytest.fixture
def terminal():
    return Terminal()


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
