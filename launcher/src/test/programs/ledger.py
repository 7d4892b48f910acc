# Generators, classes, big numbers and a handful of standard modules.
import collections
import itertools
import json
import re
import struct
import zlib

from java.util import TreeMap

Entry = collections.namedtuple('Entry', 'day account cents')


def lines(count):
    seed = 11
    for day in xrange(count):
        seed = seed * 48271 % 2147483647
        yield '%04d %s %+d' % (day, ('rent', 'food', 'pay', 'tax')[seed % 4], seed % 9001 - 4500)


class Ledger(object):
    pattern = re.compile(r'(\d+) (\w+) ([-+]\d+)$')

    def __init__(self, source):
        self.entries = [self.parse(line) for line in source]

    @classmethod
    def parse(cls, line):
        match = cls.pattern.match(line)
        if not match:
            raise ValueError('not an entry: %r' % line)
        return Entry(int(match.group(1)), match.group(2), int(match.group(3)))

    @property
    def totals(self):
        account = lambda entry: entry.account
        groups = itertools.groupby(sorted(self.entries, key=account), account)
        return dict((name, sum(entry.cents for entry in group)) for name, group in groups)


ledger = Ledger(lines(3000))
print json.dumps(ledger.totals, sort_keys=True)
print TreeMap(ledger.totals).firstEntry()
packed = ''.join(struct.pack('>hi', entry.day, entry.cents) for entry in ledger.entries)
print zlib.crc32(packed), zlib.decompress(zlib.compress(packed)) == packed
print reduce(lambda a, b: a * b, range(1, 41))
try:
    Ledger(['nonsense'])
except ValueError as error:
    print error
