"""LZFSE streams with every kind of block, and what Apple's reference library decodes them to."""

import base64
import hashlib
import random
import struct

import lzfse
from inputs import save

END = b"bvx$"


def sample(seed, size):
    """Runs of literals and matches of all lengths and distances."""
    generator = random.Random(seed)
    alphabet = generator.sample(range(256), generator.choice([2, 16, 64, 256]))
    data = bytearray()
    while len(data) < size:
        data += bytes(generator.choices(alphabet, k=int(2 ** generator.uniform(0, generator.choice([2, 4, 9])))))
        distance = int(len(data) ** generator.random())
        for _ in range(int(2 ** generator.uniform(0, generator.choice([3, 5, 5, 7, 12 if size > 4096 else 9])))):
            data.append(data[-distance])
    return bytes(data[:size])


def with_plain_header(stream):
    """The library reads bvx1 blocks but never writes one, so this unpacks the header of a stream's first block."""
    assert stream[:4] == b"bvx2"
    size, *words = struct.unpack_from("<I3Q", stream, 4)
    field = lambda word, start, bits: words[word] >> start & (1 << bits) - 1
    end = field(2, 0, 32)
    code, frequencies = int.from_bytes(stream[32:end], "little"), []
    for _ in range(360):
        for mask, pattern, bits, base in [(1, 0, 2, 0), (3, 1, 3, 2), (7, 3, 5, 4), (15, 7, 8, 8), (15, 15, 14, 24)]:
            if code & mask == pattern:
                frequencies.append(base + ((code & (1 << bits) - 1) >> mask.bit_length()))
                code >>= bits
                break
    payloads = field(0, 20, 20), field(1, 40, 20)
    return b"bvx1" + struct.pack(
        "<6Ii4Hi3H360H2x", size, sum(payloads), field(0, 0, 20), field(0, 40, 20), *payloads,
        field(0, 60, 3) - 7, *(field(1, start, 10) for start in (0, 10, 20, 30)),
        field(1, 60, 3) - 7, *(field(2, start, 10) for start in (32, 42, 52)), *frequencies,
    ) + stream[end:]


def described(stream):
    data = lzfse.decompress(stream)
    return {"stream": base64.b64encode(stream).decode(), "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}


if __name__ == "__main__":
    raw = lzfse.compress(random.Random(0).randbytes(100))
    lzvn = lzfse.compress(sample(1, 4000))
    packed = lzfse.compress(sample(2, 20_000))
    # Instructions that the encoder leaves out of short inputs: both no-ops, and a 16-bit distance.
    rare = b"\xe5hello\x0e\x16\x4f\x04\x00!\x46?\xf0\x01\x06" + bytes(7)
    streams = {
        "bvx-": raw,
        "bvxn": lzvn,
        "bvxn with rare instructions": b"bvxn" + struct.pack("<II", 31, len(rare)) + rare + END,
        "bvx2": packed,
        "bvx2 of one byte repeated": lzfse.compress(b"a" * 100_000),
        "bvx1": with_plain_header(packed),
        "bvx- and then the others": b"".join(stream[:-4] for stream in [raw, lzvn, packed, with_plain_header(packed)]) + END,
    }
    save(__file__, {name: described(stream) for name, stream in streams.items()})
