package dev.inlay.runtime.heap;

import dev.inlay.runtime.memory.Address;

/** A range of addresses that fills from its bottom. */
final class Region {
  @Address long bottom;
  @Address long top;
  @Address long limit;

  void reset(@Address long bottom, @Address long limit) {
    this.bottom = bottom;
    this.top = bottom;
    this.limit = limit;
  }

  long used() {
    return top - bottom;
  }

  long room() {
    return limit - top;
  }

  long capacity() {
    return limit - bottom;
  }
}
