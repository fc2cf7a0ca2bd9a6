"""What a Parquet dataset holds, and the table of each shard."""

from __future__ import annotations

import io
import json
import operator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

import hedgerow

_SHARD_CELLS = 1 << 24
_MAX_SHARDS = 1_000_000
# With `unique`, each shard makes again the mazes of all before it.
_MAX_UNIQUE_SHARDS = 100
_MAX_SCALE = 64
# Without this, Hugging Face's `datasets` would load a picture as a dict of bytes.
_PICTURE_FEATURE = json.dumps({"info": {"features": {"picture": {"_type": "Image"}}}})


@dataclass(frozen=True)
class Manifest:
    """All that decides the files. It is kept beside them. A field that is None is not stored."""

    count: int
    rows: int
    cols: int
    first: int
    shard_size: int
    tokens: bool | str
    options: dict[str, Any]
    obstacles: bool | None
    prompts: str | None
    pictures: int | None
    ends_by_distance: bool | None

    @classmethod
    def checked(
        cls,
        count: int,
        rows: int,
        cols: int | None,
        shard_size: int | None,
        options: dict[str, Any],
        obstacles: bool,
        tokens: bool | str,
        prompts: bool | str,
        pictures: bool | int,
    ) -> Manifest:
        if "threads" in options:
            raise TypeError("write_parquet() takes no threads: each of Dask's threads makes one shard")
        if obstacles and tokens:
            raise ValueError("obstacles have no tokens; leave out tokens, or give prompts=True")
        # One maze brings out a bad option here, before any file or process exists.
        count, sample = at_least_one("count", count), _grids(obstacles, 1, rows, cols, **options)
        if shard_size is None:
            shard_size = min(1 << 17, max(1, _SHARD_CELLS // (sample.rows * sample.cols)))
        scale = 8 if pictures is True else at_least_one("pictures", pictures) if pictures else None
        if scale and scale > _MAX_SCALE:
            raise ValueError(f"pictures must be at most {_MAX_SCALE} pixels a block, not {scale}")
        given = {name: value for name, value in options.items() if value is not None and name != "first"}
        # Through JSON, so that the options equal those of a manifest that is read back.
        as_json = json.dumps({**given, "seed": sample.seed}, default=lambda value: value.tolist())
        manifest = cls(
            count=count,
            rows=sample.rows,
            cols=sample.cols,
            first=sample.first,
            shard_size=at_least_one("shard_size", shard_size),
            tokens=tokens if isinstance(tokens, str) and tokens != "legacy" else bool(tokens),
            options=json.loads(as_json),
            obstacles=bool(obstacles) or None,
            prompts=("blocks" if obstacles else "cells") if prompts is True else prompts or None,
            pictures=scale,
            ends_by_distance=bool(given.get("ends") == "random" and given.get("min_length")) or None,
        )
        most = _MAX_UNIQUE_SHARDS if given.get("unique") else _MAX_SHARDS
        if manifest.shards > most:
            raise ValueError(f"that is {manifest.shards} shards, and the limit is {most}; raise shard_size")
        manifest._columns(sample)
        return manifest

    @property
    def shards(self) -> int:
        return -(-self.count // self.shard_size)

    def size_of(self, nth: int) -> int:
        return min(self.shard_size, self.count - nth * self.shard_size)

    def table(self, nth: int) -> pa.Table:
        options = {"first": self.first + nth * self.shard_size, "threads": 1, **self.options}
        grids = _grids(self.obstacles, self.size_of(nth), self.rows, self.cols, **options)
        metadata = {"rows": str(self.rows), "cols": str(self.cols)}
        if self.pictures:
            metadata["huggingface"] = _PICTURE_FEATURE
        return pa.table(self._columns(grids), metadata=metadata)

    def _columns(self, grids: Any) -> dict[str, Any]:
        count = len(grids)
        name, walls = (
            ("blocks", grids.blocks) if self.obstacles else ("connection_list", grids.connection_lists)
        )
        columns = {
            "index": np.arange(count, dtype=np.uint64) + np.uint64(grids.first),
            **({} if self.obstacles else {"id": pa.array(grids.ids(), pa.string())}),
            "start": _lists(grids.starts),
            "end": _lists(grids.ends),
            "length": grids.lengths,
            name: _lists(walls.reshape(count, -1)),
            "path": pa.LargeListArray.from_arrays(grids.path_offsets, _lists(grids.paths)),
        }
        if self.tokens:
            tokens = grids.tokens() if self.tokens is True else grids.tokens(tokenizer=self.tokens)
            mask = tokens.mask
            offsets = np.concatenate([[0], np.cumsum(mask.sum(axis=1))])
            columns["tokens"] = pa.LargeListArray.from_arrays(offsets, tokens.ids[mask])
        if self.prompts:
            columns["prompt"] = pa.array(grids.prompts(unit=self.prompts), pa.string())
            columns["answer"] = pa.array(grids.moves(unit=self.prompts), pa.string())
        if self.pictures:
            files = [{"bytes": _png(pixels, self.pictures)} for pixels in grids.to_pixels()]
            columns["picture"] = pa.array(files, pa.struct({"bytes": pa.binary(), "path": pa.string()}))
        if self.prompts and self.pictures:
            columns["picture_prompt"] = pa.array(grids.prompts(unit=self.prompts, picture=True), pa.string())
        return columns


def at_least_one(name: str, number: int) -> int:
    if operator.index(number) < 1:
        raise ValueError(f"{name} must be a whole number from 1, not {number}")
    return operator.index(number)


def _grids(obstacles: bool | None, *size: Any, **options: Any) -> hedgerow.Batch | hedgerow.Obstacles:
    return hedgerow.obstacles(*size, **options) if obstacles else hedgerow.batch(*size, **options)


def _png(pixels: NDArray[np.uint8], scale: int) -> bytes:
    from PIL import Image

    picture, file = Image.fromarray(pixels), io.BytesIO()
    picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST).save(
        file, "PNG"
    )
    return file.getvalue()


def _lists(rows: NDArray[Any]) -> pa.FixedSizeListArray:
    return pa.FixedSizeListArray.from_arrays(pa.array(rows.ravel()), rows.shape[1])
