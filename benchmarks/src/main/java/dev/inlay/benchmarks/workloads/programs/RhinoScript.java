package dev.inlay.benchmarks.workloads.programs;

import dev.inlay.benchmarks.guest.Workload;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.Scriptable;

/** One JavaScript job, for both of Rhino's ways to run it. */
abstract class RhinoScript implements Workload {
  private static final String SOURCE =
      """
      (function () {
        function Point(x, y) { this.x = x; this.y = y; }
        Point.prototype.norm = function () { return this.x * this.x + this.y * this.y; };
        var points = [], seen = {}, total = 0;
        for (var i = 0; i < 200; i++) points.push(new Point(i * 37 % 101, i * 11 % 53));
        points.sort(function (a, b) { return a.norm() - b.norm(); });
        points.forEach(function (point, index) {
          var key = 'k' + point.x % 17;
          seen[key] = (seen[key] || 0) + 1;
          total = (total * 31 + point.norm() + seen[key] + index) % 1000003;
        });
        return total;
      })()
      """;

  private final Scriptable scope;
  private final Script script;

  RhinoScript(int optimizationLevel) {
    try (Context context = Context.enter()) {
      context.setOptimizationLevel(optimizationLevel);
      scope = context.initStandardObjects();
      script = context.compileString(SOURCE, "points.js", 1, null);
    }
  }

  @Override
  public long run() {
    try (Context context = Context.enter()) {
      return (long) Context.toNumber(script.exec(context, scope));
    }
  }
}
