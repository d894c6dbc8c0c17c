"""Time whole processes, and print Markdown tables."""

from __future__ import annotations

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
Command = Sequence[str | Path]


@dataclass(frozen=True)
class Measure:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Bench:
    build: Path
    work: Path

    @property
    def out(self) -> Path:
        """Emptied before each timed run."""
        return self.work / "out"

    def fntc(self, *arguments: str | Path) -> Command:
        """The released Linux program."""
        return [self.build / "static" / "fntc", *arguments]

    def prepare(self, *arguments: str | Path) -> None:
        subprocess.run(self.fntc(*arguments), check=True, capture_output=True)

    def _reset(self, before: Callable[[], object] | None) -> None:
        # Moved aside, not deleted: ext4 is slow to make files for some seconds after a deletion.
        if self.out.exists():
            self.out.rename(Path(tempfile.mkdtemp(dir=self.work), "old"))
        self.out.mkdir()
        if before:
            before()

    def measure(self, command: Command, status: int = 0, before: Callable[[], object] | None = None) -> Measure:
        """The median of as many runs as fit in about two seconds, 3 to 41; a slow peer runs once."""
        words = list(map(str, command))
        self._reset(before)
        # A child of this process would inherit its peak, so GNU time stands in between.
        first = subprocess.run(["/usr/bin/time", "-f", "%e %M", *words], capture_output=True, check=False)
        if first.returncode != status:
            raise SystemExit(f"{' '.join(words)[:200]} exits with {first.returncode}:\n{first.stderr.decode()[-600:]}")
        elapsed, kilobytes = map(float, first.stderr.split()[-2:])
        times = [elapsed] * (elapsed > 5)
        silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
        while elapsed <= 5 and (len(times) < 3 or (sum(times) < 2 and len(times) < 41)):
            self._reset(before)
            start = time.perf_counter()
            os.waitpid(os.posix_spawn(words[0], words, os.environ, file_actions=silence), 0)
            times.append(time.perf_counter() - start)
        return Measure(statistics.median(times), kilobytes / 1024)

    def floor(self, *arguments: str | Path) -> str:
        self._reset(None)
        program = self.build / "static" / "fntc-floor"
        run = subprocess.run([program, *arguments, "-j1"], capture_output=True, check=False)
        return " + ".join(f"{float(part) * 1000:.0f}" for part in run.stdout.split()[-3:])

    def output_bytes(self, pattern: str = "*") -> int:
        return sum(path.stat().st_size for path in self.out.rglob(pattern) if path.is_file())


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.{int(seconds < 0.1)}f} ms"


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
