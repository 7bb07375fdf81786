"""The key that tokens are made from. It lies beside the store, so that a copy of the database gives no access."""

import os
from pathlib import Path

from presidentlog.errors import StoreError

_KEY_BYTES = 32


def key_path(store: Path) -> Path:
    return store.with_name(store.name + ".key")


def load_key(store: Path) -> bytes:
    """Makes the key if there is none. Of two processes that race to do so, both end up with the winner's."""
    path = key_path(store)
    try:
        if not path.exists():
            _publish(path, os.urandom(_KEY_BYTES))
        key = bytes.fromhex(path.read_text(encoding="ascii"))
    except OSError as error:
        raise StoreError(f"Cannot use the key file {path}: {error.strerror}.") from error
    except ValueError:
        key = b""
    if len(key) != _KEY_BYTES:
        raise StoreError(f"The key file {path} is damaged. Delete it to make a new one; all tokens will change.")
    return key


def copy_key(store: Path, copy: Path) -> None:
    if key_path(store).exists():
        try:
            _publish(key_path(copy), load_key(store))
        except OSError as error:
            raise StoreError(f"Cannot write the key file {key_path(copy)}: {error.strerror}.") from error


def _publish(path: Path, key: bytes) -> None:
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}")
    try:
        with open(draft, "x", encoding="ascii", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(key.hex())
            file.flush()
            os.fsync(file.fileno())
        try:
            os.link(draft, path)
        except OSError:  # it is there already, or this file system has no links
            if not path.exists():
                draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
