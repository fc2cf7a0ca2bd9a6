"""Datasets and mazes larger than one machine, on Dask. It needs the `dask` extra."""

from __future__ import annotations

import json
import math
import os
import uuid
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

import hedgerow

try:
    import dask.array
    import fsspec
    import pyarrow as pa
    import pyarrow.fs
    import pyarrow.parquet as pq
    from distributed import Client, LocalCluster, as_completed

    from hedgerow._manifest import Manifest, at_least_one
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        f"hedgerow.datasets needs {missing.name}; install hedgerow with its extra, hedgerow[dask]"
    ) from missing

__all__ = ["lazy_blocks", "local_cluster", "write_parquet"]

# Readers of a Parquet folder pass over names that begin with a dot. Not all pass over an underscore.
_MANIFEST = ".hedgerow.json"
_MANIFEST_OF_0_1 = "_hedgerow.json"
_DRAFT = ".hedgerow-"
_MAX_CHUNKS_A_SIDE = 1 << 21


def local_cluster(workers: int | None = None) -> LocalCluster:
    """One worker process for each core, or as many as asked, on 127.0.0.1 alone and with no dashboard."""
    if _is_older_dask():
        raise ImportError(
            f"a local cluster needs Dask 2026.11 or later, not {dask.__version__}, whose workers may serve "
            "HTTP on every network interface; upgrade Dask, or pass your own client="
        )
    return LocalCluster(
        n_workers=None if workers is None else at_least_one("workers", workers),
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # Even with no dashboard the scheduler serves HTTP, by default on a fixed port.
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


def write_parquet(
    folder: str | os.PathLike[str],
    count: int,
    rows: int,
    cols: int | None = None,
    *,
    shard_size: int | None = None,
    tokens: bool | Literal["legacy", "modular"] = False,
    prompts: bool | Literal["cells", "blocks"] = False,
    pictures: bool | int = False,
    obstacles: bool = False,
    client: Client | None = None,
    filesystem: pyarrow.fs.FileSystem | fsspec.AbstractFileSystem | None = None,
    **options: Any,
) -> list[str]:
    """Write the mazes of `hedgerow.batch(count, rows, cols, **options)` as Parquet shards.

    The files are the same from any number of workers. The same call again writes only the shards that
    are missing or cut short, and so resumes a run that was killed.

    It runs on `client`, or on Dask's current client. With neither it starts a `local_cluster`, so a
    script must call it under `if __name__ == "__main__":`. All workers must see `folder`, which is on
    this machine's file system unless `filesystem` gives another, of pyarrow or fsspec.

    `tokens` adds a column of tokens: True for the default ids, or the name of a tokenizer.
    `prompts` adds `prompt` and `answer`: True for the default unit, or the name of a unit.
    `pictures` adds `picture`, a PNG: True for 8 pixels a block, or that number.
    With `obstacles`, the grids are those of `hedgerow.obstacles`.

    Returns the paths of the shards, in order.
    """
    store = _Folder.at(os.fspath(folder), filesystem)
    earlier = store.read_manifest()
    if earlier is not None and options.get("seed") is None:
        options["seed"] = earlier["options"]["seed"]
    manifest = Manifest.checked(count, rows, cols, shard_size, options, obstacles, tokens, prompts, pictures)
    store.claim(manifest, earlier)

    wanted = [nth for nth in range(manifest.shards) if not store.has_shard(manifest, nth)]
    if wanted:
        with ExitStack() as stack:
            _write_on(client or _any_client(stack), store, manifest, wanted)
    if not all(store.has_shard(manifest, nth) for nth in wanted):
        raise OSError(f"{store.path}: the workers' shards are not here; use a folder that all machines share")
    store.remove_drafts()
    return [store.shard_path(nth) for nth in range(manifest.shards)]


def lazy_blocks(
    rows: int, cols: int | None = None, *, seed: int | str | None = None, chunks: int = 1024
) -> dask.array.Array:
    """`hedgerow.generate(rows, cols, seed=seed).to_blocks()` as a dask array, with sides up to 2**31.

    Each chunk is a window of `chunks` by `chunks` cells, and is computed only when it is needed.
    """
    world = hedgerow.World(rows, cols, seed)
    least = math.ceil(max(world.rows, world.cols) / _MAX_CHUNKS_A_SIDE)
    if at_least_one("chunks", chunks) < least:
        raise ValueError(f"chunks must be at least {least} for a maze of this size, not {chunks}")

    def lengths(cells: int) -> tuple[int, ...]:
        # The last chunk has the closing wall too.
        whole = (cells - 1) // chunks
        return (2 * chunks,) * whole + (2 * (cells - whole * chunks) + 1,)

    return dask.array.from_array(
        _WorldBlocks(world),
        chunks=(lengths(world.rows), lengths(world.cols)),
        name=f"hedgerow-{world.id}-{chunks}",
        fancy=False,
        inline_array=True,
        meta=np.empty((0, 0), np.int8),
    )


class _WorldBlocks:
    """A world's blocks, as far as Dask needs an array: it takes an integer or a slice on each axis."""

    dtype = np.dtype(np.int8)
    ndim = 2

    def __init__(self, world: hedgerow.World) -> None:
        self.world = world
        self.shape = (2 * world.rows + 1, 2 * world.cols + 1)

    def __getitem__(self, key: tuple[int | slice, ...]) -> NDArray[np.int8]:
        key = (*key, slice(None), slice(None))[:2]
        (top, height, down), (left, width, across) = map(_cells_under, key, self.shape)
        blocks: NDArray[np.int8] = self.world.window(top, left, height, width).to_blocks()[down, across]
        return blocks


def _cells_under(index: int | slice, blocks: int) -> tuple[int, int, int | slice]:
    """Along one axis: the first cell and the number of cells that `index` needs, and itself within those."""
    picked = range(blocks)[index]
    run = picked if isinstance(picked, range) else range(picked, picked + 1)
    if not run:
        return 0, 1, slice(0)
    low, high = sorted((run[0], run[-1]))
    first = min(low // 2, blocks // 2 - 1)
    start, stop = run.start - 2 * first, run.stop - 2 * first
    within = slice(start, stop if stop >= 0 else None, run.step) if isinstance(picked, range) else start
    return first, max(1, (high + 1) // 2 - first), within


@dataclass(frozen=True)
class _Folder:
    """A dataset's files, each of which appears whole or not at all."""

    filesystem: pyarrow.fs.FileSystem
    path: str

    @classmethod
    def at(cls, path: str, filesystem: object) -> _Folder:
        if filesystem is None:
            if "://" in path:
                raise ValueError(f"{path} is a URI; pass a path, and its file system as filesystem=")
            filesystem, path = pyarrow.fs.LocalFileSystem(), os.path.abspath(path)
        elif isinstance(filesystem, fsspec.AbstractFileSystem):
            # pyarrow's adapter lists a folder rightly only under fsspec's own spelling of its path.
            path = filesystem._strip_protocol(path)
            filesystem = pyarrow.fs.PyFileSystem(pyarrow.fs.FSSpecHandler(filesystem))
        elif not isinstance(filesystem, pyarrow.fs.FileSystem):
            raise TypeError(f"filesystem must be one of pyarrow or fsspec, not {type(filesystem).__name__}")
        return cls(filesystem, path.rstrip("/"))

    def shard_path(self, nth: int) -> str:
        return f"{self.path}/part-{nth:06}.parquet"

    def read_manifest(self) -> dict[str, Any] | None:
        path = f"{self.path}/{_MANIFEST_OF_0_1 if self._has(_MANIFEST_OF_0_1) else _MANIFEST}"
        try:
            with self.filesystem.open_input_stream(path) as file:
                stored: dict[str, Any] = json.loads(file.read())
            stored["options"]["seed"]
        except FileNotFoundError:
            return None
        except (ValueError, LookupError, TypeError) as fault:
            raise ValueError(f"{path} is damaged; use a new folder") from fault
        return stored

    def claim(self, manifest: Manifest, earlier: dict[str, Any] | None) -> None:
        """Make sure that the folder is new, or holds this very dataset."""
        if earlier is not None:
            if differing := [name for name, value in vars(manifest).items() if earlier.get(name) != value]:
                name = differing[0]
                raise ValueError(
                    f"{self.path} holds another dataset: it has {name} {earlier.get(name)}, "
                    f"not {vars(manifest)[name]}; use a new folder"
                )
            if self._has(_MANIFEST_OF_0_1):
                self.filesystem.move(f"{self.path}/{_MANIFEST_OF_0_1}", f"{self.path}/{_MANIFEST}")
            return
        self.filesystem.create_dir(self.path)
        if any(not file.base_name.startswith(".") for file in self._files()):
            raise FileExistsError(f"{self.path} holds other files; use a new or empty folder")
        stored = {name: value for name, value in vars(manifest).items() if value is not None}
        self._put(f"{self.path}/{_MANIFEST}", lambda file: file.write(json.dumps(stored).encode()))

    def has_shard(self, manifest: Manifest, nth: int) -> bool:
        try:
            with self.filesystem.open_input_file(self.shard_path(nth)) as file:
                return bool(pq.read_metadata(file).num_rows == manifest.size_of(nth))
        except (OSError, pa.ArrowInvalid):
            return False

    def write_shard(self, nth: int, manifest: Manifest) -> None:
        table = manifest.table(nth)
        self._put(self.shard_path(nth), lambda file: pq.write_table(table, file, compression="zstd"))

    def remove_drafts(self) -> None:
        for file in self._files():
            if file.base_name.startswith(_DRAFT):
                self.filesystem.delete_file(file.path)

    def _has(self, name: str) -> bool:
        return bool(self.filesystem.get_file_info(f"{self.path}/{name}").is_file)

    def _files(self) -> list[pyarrow.fs.FileInfo]:
        return list(self.filesystem.get_file_info(pyarrow.fs.FileSelector(self.path)))

    def _put(self, path: str, write: Callable[[pa.NativeFile], object]) -> None:
        draft = f"{self.path}/{_DRAFT}{uuid.uuid4().hex}"
        with self.filesystem.open_output_stream(draft) as file:
            write(file)
        self.filesystem.move(draft, path)


def _any_client(stack: ExitStack) -> Client:
    try:
        return Client.current()
    except ValueError:
        return stack.enter_context(Client(stack.enter_context(local_cluster()), set_as_default=False))


def _write_on(client: Client, store: _Folder, manifest: Manifest, shards: list[int]) -> None:
    # Not pure: Dask must not answer from memory for a shard that has since been deleted.
    futures = client.map(
        store.write_shard, shards, manifest=manifest, key=f"shard-{uuid.uuid4().hex}", pure=False
    )
    try:
        for future in as_completed(futures, loop=client.loop):
            future.result()
    finally:
        client.cancel(futures)


def _is_older_dask() -> bool:
    return tuple(map(int, dask.__version__.split(".")[:2])) < (2026, 11)
