package support;

/** A mutable object with a field of every type, for random programs. */
public final class Box {
  public boolean booleanValue;
  public byte byteValue;
  public char charValue;
  public short shortValue;
  public int intValue;
  public long longValue;
  public float floatValue;
  public double doubleValue;
  public volatile int shared;
  public Box next;
  public Object item;

  public Box() {}

  public Box(int intValue, double doubleValue) {
    this.intValue = intValue;
    this.doubleValue = doubleValue;
  }

  public Box(long longValue, Box next) {
    this.longValue = longValue;
    this.next = next;
  }

  public Box plus(Box other) {
    return new Box(intValue + other.intValue, doubleValue - other.longValue);
  }

  public Box nextOrSelf() {
    return next == null ? this : next;
  }

  public synchronized int bump(int amount) {
    return intValue += amount;
  }
}
