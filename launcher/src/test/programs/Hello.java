/** A lambda and a string concatenation: for timing start-up, and for Inlay to run on Inlay. */
public class Hello {
  public static void main(String[] arguments) {
    Runnable greeting = () -> System.out.println("Hello, with " + arguments.length + " arguments");
    greeting.run();
  }
}
