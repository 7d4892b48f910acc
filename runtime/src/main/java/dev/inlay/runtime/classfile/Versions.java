package dev.inlay.runtime.classfile;

/** Major class file versions (JVMS 4.1), by the release that brought each. */
public final class Versions {
  public static final int JAVA_1 = 45;
  public static final int JAVA_1_3 = 47;
  public static final int JAVA_5 = 49;
  public static final int JAVA_6 = 50;
  public static final int JAVA_7 = 51;
  public static final int JAVA_8 = 52;
  public static final int JAVA_9 = 53;
  public static final int JAVA_11 = 55;
  public static final int JAVA_12 = 56;
  public static final int JAVA_16 = 60;
  public static final int JAVA_17 = 61;
  public static final int JAVA_25 = 69;

  /** The newest version that Inlay knows. A machine stops at that of its JDK. */
  public static final int NEWEST = JAVA_25;

  /** The minor version of a class that depends on preview features. */
  public static final int PREVIEW_MINOR = 0xffff;

  private Versions() {}
}
