package dev.inlay.runtime.jdk;

/**
 * The JDK releases whose class libraries Inlay boots, with the facts about each that its classes do
 * not show. What a class does show is looked up where it is needed; docs/jdks.md lists the places.
 */
public enum Release {
  JDK_17(17, "Main", "3.0", "(JI)V"),
  JDK_21(21, "Main", "4.0", "(JJ)V"),
  JDK_25(25, "SourceLauncher", "4.0", "(JJ)V");

  private static final int CLASS_FILE_VERSION_OF_0 = 44;

  /** The first number of the version. */
  public final int feature;

  /** The module and class that run a source file. */
  public final String sourceLauncher;

  /** The version of the interface between the management beans and the machine. */
  public final String managementVersion;

  /** The descriptor of the constructor by which JNI makes a direct buffer. */
  public final String directBufferConstructor;

  Release(
      int feature,
      String sourceLauncher,
      String managementVersion,
      String directBufferConstructor) {
    this.feature = feature;
    this.sourceLauncher = "jdk.compiler/com.sun.tools.javac.launcher." + sourceLauncher;
    this.managementVersion = managementVersion;
    this.directBufferConstructor = directBufferConstructor;
  }

  /** The newest major version of class files. */
  public int classFileVersion() {
    return CLASS_FILE_VERSION_OF_0 + feature;
  }
}
