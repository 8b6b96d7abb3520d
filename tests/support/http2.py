"""HTTP/2 in front of a `Server`. Without it, a browser asks for only six files at a time."""

import base64
import hashlib
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from support.server import PREFIX


def _openssl(*words):
    return subprocess.run(["openssl", *words], capture_output=True, check=True).stdout


@contextmanager
def over_http2(server):
    """Gives the site's address, and the argument that has Chromium trust its one certificate."""
    with TemporaryDirectory() as folder:
        pem = Path(folder, "host.pem")
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout - -out -"
        pem.write_bytes(_openssl(*request.split()))
        key = hashlib.sha256(_openssl("pkey", "-in", pem, "-pubout", "-outform", "DER")).digest()
        trust = f"--ignore-certificate-errors-spki-list={base64.b64encode(key).decode()}"
        command = ["node", Path(__file__).with_suffix(".mjs"), server.url.removesuffix(PREFIX), pem]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as proxy:
            try:
                yield f"https://127.0.0.1:{int(proxy.stdout.readline())}{PREFIX}", trust
            finally:
                proxy.terminate()
