package dev.inlay.launcher;

/**
 * Inlay's version, which Maven fills in. The jar's manifest would not do: a host in the C locale
 * cannot read it from a path with an accent.
 */
final class Version {
  static final String NUMBER = "${project.version}";

  private Version() {}
}
