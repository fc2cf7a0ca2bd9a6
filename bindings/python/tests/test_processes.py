"""Forks, threads, Ctrl-C and a lack of memory."""

import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

import hedgerow


def test_forked_children_neither_hang_nor_share_their_random_seeds(script):
    printed = script("""
        import multiprocessing
        import hedgerow

        def work(_):
            batch = hedgerow.batch(3000, 8, seed=1)
            same = batch, batch.tokens().ids.sum(), hedgerow.generate(700, seed=1).to_bytes("png", cell=1)
            return (*same, hedgerow.generate(5, seed=1, difficulty="hard")), hedgerow.generate(5).id

        same, random_id = work(0)
        with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
            results = pool.map_async(work, range(4), chunksize=1).get(60)
        sames, random_ids = zip(*results)
        print(sames == (same,) * 4, len({random_id, *random_ids}))
    """)
    assert printed == "True 5"


@pytest.mark.parametrize(
    "call",
    [
        "batch(10**6, 16, min_length=75)",
        "generate(9000, algorithm='aldous-broder')",
        "generate(1, 60_000, algorithm='aldous-broder', difficulty='hard')",
        "write('big.maze', 200_000)",
        "write_many('{n}.svg', 900, count=10**6, cols=9000, algorithm='aldous-broder')",
    ],
)
def test_ctrl_c_stops_a_long_call_and_leaves_nothing_running_or_half_written(script, call):
    printed = script(f"""
        import os, signal, threading, time
        import hedgerow

        # A job in the background begins with this signal ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            hedgerow.{call}
        except KeyboardInterrupt:
            print(os.listdir(), len(hedgerow.batch(5000, 8)))
        time.sleep(1)
        used = time.process_time()
        time.sleep(0.3)
        print(time.process_time() - used < 0.05)
    """)
    assert printed == "['script.py'] 5000\nTrue"


@pytest.mark.parametrize(
    ("arguments", "fatal"),
    [
        ([Path(sys.executable).with_name("hedgerow"), "200000", "-o", "big.maze"], signal.SIGINT),
        ([sys.executable, "-c", "import hedgerow; hedgerow.write('big.maze', 200_000)"], signal.SIGTERM),
    ],
)
def test_a_signal_that_ends_the_process_leaves_no_file(arguments, fatal):
    with subprocess.Popen(arguments) as run:
        while run.poll() is None and psutil.Process(run.pid).io_counters().write_chars < 2**20:
            time.sleep(0.01)
        run.send_signal(fatal)
    assert (run.returncode, list(Path().iterdir())) == (-fatal, [])


@pytest.mark.parametrize("name", ["a.txt", "a.svg", "a.png", "a.tmj"])
def test_a_child_forked_during_a_first_or_later_save_can_save(script, name):
    printed = script(f"""
        import os, signal, threading, time
        import hedgerow

        def save(prefix):
            outline = None if "{name}" == "a.txt" else "heart"
            hedgerow.generate(12, outline=outline).save(prefix + "{name}")

        def save_for_ever():
            while True:
                save("parent")

        def in_child(work):
            if os.fork() == 0:
                signal.alarm(20)
                os._exit(bool(work()))
            return os.wait()[1]

        def fork_while_saving():
            threading.Thread(target=save_for_ever).start()
            time.sleep(delay)
            return in_child(lambda: save("child"))

        # This process has used nothing, so each parent sets everything up anew.
        for delay in [0.00002 * 1.5**step for step in range(20)]:
            assert in_child(fork_while_saving) == 0, delay
        print("saved")
    """)
    assert printed == "saved"


@pytest.mark.parametrize("size", [(1, 3000), (300, 300)])
def test_other_threads_run_during_a_call(size):
    begun, finished = threading.Event(), threading.Event()

    def make():
        begun.set()
        hedgerow.generate(*size, seed=1, algorithm="aldous-broder")
        finished.set()

    # With this interval a thread keeps the GIL until it lets go of it.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    try:
        thread = threading.Thread(target=make)
        thread.start()
        begun.wait()
        assert not finished.is_set()
    finally:
        sys.setswitchinterval(interval)
    thread.join()


def test_many_threads_get_the_same_mazes():
    def make(seed):
        return hedgerow.generate(9 if seed % 10 else 300, seed=seed)

    expected = [make(seed) for seed in range(300)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(make, range(300))) == expected
    for seed in range(300):
        with ThreadPoolExecutor(1) as fresh:
            assert fresh.submit(make, seed).result() == expected[seed]


def test_a_lack_of_memory_is_an_exception(script):
    printed = script("""
        import resource
        import hedgerow, psutil

        batch = hedgerow.batch(2000, 16, seed=1)
        batch.connection_lists
        resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + 2**28, -1))
        for call in (
            lambda: hedgerow.generate(60_000),
            lambda: hedgerow.batch(10**7, 16),
            lambda: batch.tokens(length=10**5),
            lambda: hedgerow.DisjointSets(10**9),
            lambda: hedgerow.from_edges([], 60_000),
        ):
            try:
                call()
            except MemoryError as error:
                print("not free" in str(error))
    """)
    assert printed.split() == ["True"] * 5


def test_importing_loads_neither_numpy_nor_dask(script):
    assert script("import sys, hedgerow; print({'numpy', 'dask'} & set(sys.modules))") == "set()"
