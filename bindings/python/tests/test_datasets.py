import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dask
import fsspec
import numpy as np
import psutil
import pyarrow.parquet as pq
import pytest
from distributed import Client, get_task_stream

import hedgerow
from hedgerow.datasets import lazy_blocks, local_cluster, write_parquet

OPTIONS = {"seed": "set", "ends": "random", "percolation": 0.1, "split": "train", "first": 5}
MANY_SHARDS = {"count": 20_100, "rows": 8, "cols": 9, "shard_size": 500, **OPTIONS}


@pytest.fixture(scope="module")
def client():
    with local_cluster(2) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("one-worker")
    with local_cluster(1) as cluster, Client(cluster, set_as_default=False) as client:
        write_parquet(folder, client=client, **MANY_SHARDS)
    return contents(folder)


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def shards():
    return list(Path("out").glob("part-*"))


def wait_for_a_shard(is_running):
    while not shards():
        assert is_running()
        time.sleep(0.002)


def test_the_shards_hold_the_batch(client):
    paths = write_parquet("out", 250, 4, 6, shard_size=100, tokens=True, client=client, **OPTIONS)
    table, batch = pq.read_table("out").to_pydict(), hedgerow.batch(250, 4, 6, **OPTIONS)
    tokens = batch.tokens()
    assert [pq.read_metadata(path).num_rows for path in paths] == [100, 100, 50]
    assert table == {
        "index": list(range(5, 255)),
        "id": batch.ids(),
        "start": batch.starts.tolist(),
        "end": batch.ends.tolist(),
        "length": batch.lengths.tolist(),
        "connection_list": batch.connection_lists.reshape(250, 48).tolist(),
        "path": [batch.path(i).tolist() for i in range(250)],
        "tokens": [ids[mask].tolist() for ids, mask in zip(tokens.ids, tokens.mask, strict=True)],
    }


def test_the_cluster_listens_on_this_machine_alone(client):
    processes = [psutil.Process(), *map(psutil.Process, client.run(os.getpid).values())]
    sockets = [socket for process in processes for socket in process.net_connections()]
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}


def test_an_older_dask_runs_on_the_users_cluster_but_starts_none_of_ours(client, monkeypatch):
    monkeypatch.setattr(dask, "__version__", "2025.5.0")
    assert len(write_parquet("out", 30, 5, shard_size=10, client=client)) == 3
    with pytest.raises(ImportError, match=r"not 2025\.5\.0.*client="):
        local_cluster()


def test_hugging_face_loads_the_folder(client, script, monkeypatch):
    write_parquet(
        "out", 25, 4, shard_size=10, tokens="modular", seed=1, client=client, prompts=True, pictures=2
    )
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HOME", "cache")
    printed = script("""
        import json, datasets, numpy
        loaded = datasets.load_dataset("parquet", data_dir="out")["train"][:]
        print(json.dumps(loaded, default=lambda picture: numpy.asarray(picture).tolist()))
    """)
    loaded, batch = json.loads(printed), hedgerow.batch(25, 4, seed=1)
    tokens = batch.tokens(tokenizer="modular")
    assert loaded["id"] == batch.ids()
    assert loaded["tokens"][24] == tokens.ids[24][tokens.mask[24]].tolist()
    assert (loaded["prompt"], loaded["answer"]) == (batch.prompts(), batch.moves())
    assert loaded["picture_prompt"] == batch.prompts(picture=True)
    assert loaded["picture"] == batch.to_pixels().repeat(2, 1).repeat(2, 2).tolist()


def test_the_shards_of_obstacles_hold_their_grids(client):
    options = {"seed": 1, "min_length": 9, "unique": True, "split": "test"}
    write_parquet("out", 25, 6, 7, shard_size=10, obstacles=True, prompts=True, client=client, **options)
    fields = hedgerow.obstacles(25, 6, 7, **options)
    assert pq.read_table("out").to_pydict() == {
        "index": list(range(25)),
        "start": fields.starts.tolist(),
        "end": fields.ends.tolist(),
        "length": fields.lengths.tolist(),
        "blocks": fields.blocks.reshape(25, 42).tolist(),
        "path": [fields.path(i).tolist() for i in range(25)],
        "prompt": fields.prompts(),
        "answer": fields.moves(),
    }


def test_a_folder_whose_long_paths_came_by_luck_is_not_mixed_with_new_shards():
    os.mkdir("out")
    options = {"seed": 7, "ends": "random", "min_length": 9}
    sizes = {"count": 30, "rows": 5, "cols": 5, "shard_size": 10}
    Path("out/.hedgerow.json").write_text(
        json.dumps({**sizes, "first": 0, "tokens": False, "options": options})
    )
    with pytest.raises(ValueError, match="another dataset: it has ends_by_distance None"):
        write_parquet("out", **sizes, **options)


def test_a_folder_of_version_0_1_resumes(client):
    paths = write_parquet("out", 30, 5, shard_size=10, seed=7, tokens=True, client=client)
    whole = contents("out")
    os.remove(paths[1])
    os.remove("out/.hedgerow.json")
    Path("out/_hedgerow.json").write_text(
        '{"count": 30, "rows": 5, "cols": 5, "first": 0, "shard_size": 10, "tokens": true, '
        '"options": {"seed": 7}}'
    )
    write_parquet("out", 30, 5, shard_size=10, tokens=True, client=client)
    assert contents("out") == whole


@pytest.mark.parametrize("folder", ["out", "{}/out/", "file://{}/out"])
def test_an_fsspec_file_system_gives_the_same_files_and_resumes(client, folder):
    options = {"count": 30, "rows": 5, "shard_size": 10, "seed": 7, "client": client}
    write_parquet("plain", **options)
    for _ in range(2):
        paths = write_parquet(folder.format(Path.cwd()), filesystem=fsspec.filesystem("file"), **options)
        assert contents("out") == contents("plain")
        os.remove(paths[1])
    with pytest.raises(TypeError, match="pyarrow or fsspec, not str"):
        write_parquet("out", filesystem="s3", **options)


def test_a_worker_killed_part_way_changes_nothing(client, undisturbed):
    victim, _ = client.run(os.getpid).values()
    with ThreadPoolExecutor(1) as pool:
        run = pool.submit(write_parquet, "out", client=client, **MANY_SHARDS)
        wait_for_a_shard(lambda: not run.done())
        os.kill(victim, signal.SIGKILL)
        assert len(shards()) < 41
        run.result()
    assert contents("out") == undisturbed


def test_a_killed_run_resumes_where_it_stopped(client, undisturbed):
    code = f"from hedgerow.datasets import write_parquet; write_parquet('out', **{MANY_SHARDS})"
    with subprocess.Popen([sys.executable, "-c", code], start_new_session=True) as run:
        wait_for_a_shard(lambda: run.poll() is None)
        os.killpg(run.pid, signal.SIGKILL)
    finished = {path: path.stat().st_ino for path in shards()}
    assert len(finished) < 41
    write_parquet("out", client=client, **MANY_SHARDS)
    assert contents("out") == undisturbed
    assert {path: path.stat().st_ino for path in finished} == finished


def test_lost_and_damaged_shards_are_made_again_from_the_seed_that_was_drawn(client):
    paths = write_parquet("out", 30, 5, shard_size=10, start=np.array([1, 1]), client=client)
    before = contents("out")
    os.remove(paths[0])
    os.truncate(paths[2], 100)
    write_parquet("out", 30, 5, shard_size=10, start=(1, 1), client=client)
    assert contents("out") == before


def test_the_current_client_is_used_if_none_is_given(client):
    with client.as_current(), get_task_stream(client) as stream:
        write_parquet("out", 30, 5, shard_size=10)
    assert len(stream.data) == 3


def test_another_dataset_and_other_files_are_never_overwritten(client):
    write_parquet("out", 10, 5, seed=1, client=client)
    before = contents("out")
    with pytest.raises(ValueError, match="another dataset"):
        write_parquet("out", 10, 5, seed=2, client=client)
    assert contents("out") == before
    with pytest.raises(FileExistsError, match="other files"):
        write_parquet(".", 10, 5, client=client)


@pytest.mark.parametrize(
    "options",
    [{"algorithm": "guess"}, {"shard_size": 0}, {"min_length": 25}, {"prompts": "words"}, {"pictures": 65}],
)
def test_a_bad_option_is_refused_before_anything_is_written(options):
    with pytest.raises(ValueError, match=r"must be|no path"):
        write_parquet("out", 10, 5, **options)
    assert not os.listdir()


@pytest.mark.parametrize(("rows", "cols", "chunks"), [(20, 33, 8), (16, 16, 8), (1, 1, 5), (3, 4, 1)])
def test_a_lazy_maze_and_its_slices_equal_the_whole(rows, cols, chunks):
    whole, lazy = (
        hedgerow.generate(rows, cols, seed=7).to_blocks(),
        lazy_blocks(rows, cols, seed=7, chunks=chunks),
    )
    for key in np.s_[
        :, 0, -1, 1:2, 2:2, 1::3, ::-1, (1, 2), (2, slice(None, 1, -2)), (..., -1), (..., [0, 2])
    ]:
        assert np.array_equal(lazy[key].compute(), whole[key]), key


def test_a_cluster_counts_the_passages_of_a_lazy_maze(client):
    open_blocks = (lazy_blocks(300, 200, seed=1, chunks=64) == 0).sum()
    assert client.compute(open_blocks).result() == 2 * 300 * 200 - 1


def test_a_corner_of_the_largest_maze_is_computed_alone():
    corner = lazy_blocks(2**31, seed=7, chunks=2**14)[-21:, -21:].compute()
    window = hedgerow.World(2**31, seed=7).window(2**31 - 10, 2**31 - 10, 10, 10)
    assert np.array_equal(corner, window.to_blocks())
