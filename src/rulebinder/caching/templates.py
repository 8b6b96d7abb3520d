"""Keeps compiled templates, as compiling Material's is a tenth of a build after one edit."""

from jinja2.bccache import Bucket, BytecodeCache

from rulebinder.caching import store
from rulebinder.caching.code import code_key


class KeptTemplates(BytecodeCache):
    """Jinja's own writes to a shared temporary folder, and has no limit."""

    def load_bytecode(self, bucket: Bucket) -> None:
        if content := store.read(_key(bucket)):
            bucket.bytecode_from_string(content)

    def dump_bytecode(self, bucket: Bucket) -> None:
        store.write(_key(bucket), bucket.bytecode_to_string())


def _key(bucket: Bucket) -> str:
    return store.key_of("template", code_key(), bucket.key, *bucket.environment.extensions)
