package dev.inlay.benchmarks.guest;

/** The smallest ordinary program: one lambda and one string concatenation. */
public final class Hello {
  private Hello() {}

  /** Greets. */
  public static void main(String[] args) {
    Runnable greeting = () -> System.out.println("Hello, with " + args.length + " arguments");
    greeting.run();
  }
}
