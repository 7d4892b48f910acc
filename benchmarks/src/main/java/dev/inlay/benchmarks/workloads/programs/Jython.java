package dev.inlay.benchmarks.workloads.programs;

import dev.inlay.benchmarks.guest.Workload;
import org.python.core.PyObject;
import org.python.util.PythonInterpreter;

/** Runs classes, dictionaries and generators in Jython, which compiles them to bytecode. */
public final class Jython implements Workload {
  private static final String SOURCE =
      """
      class Account(object):
          def __init__(self, name):
              self.name, self.balance = name, 0
          def post(self, amount):
              self.balance += amount

      def postings(count):
          for i in xrange(count):
              yield 'account%d' % (i * 7 % 23), i * i % 101 - 50

      def run():
          accounts = {}
          for name, amount in postings(600):
              if name not in accounts:
                  accounts[name] = Account(name)
              accounts[name].post(amount)
          ranked = sorted(accounts.values(), key=lambda a: (a.balance, a.name))
          return sum(rank * a.balance + len(a.name.upper()) for rank, a in enumerate(ranked))
      """;

  private final PyObject function;

  /** Starts Jython with no cache folder, so that it writes no files. */
  public Jython() {
    System.setProperty("python.cachedir.skip", "true");
    System.setProperty("python.import.site", "false");
    PythonInterpreter python = new PythonInterpreter();
    python.exec(SOURCE);
    function = python.get("run");
  }

  @Override
  public long run() {
    return function.__call__().asLong();
  }
}
