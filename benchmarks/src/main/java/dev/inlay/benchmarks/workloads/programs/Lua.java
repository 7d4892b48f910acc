package dev.inlay.benchmarks.workloads.programs;

import dev.inlay.benchmarks.guest.Workload;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.lib.jse.JsePlatform;

/** Runs tables, closures and strings in LuaJ's interpreter. */
public final class Lua implements Workload {
  private static final String SOURCE =
      """
      local function steps(n)
        local count = 0
        while n > 1 do
          if n % 2 == 0 then n = n / 2 else n = 3 * n + 1 end
          count = count + 1
        end
        return count
      end
      local rows, total = {}, 0
      for i = 1, 120 do rows[#rows + 1] = {name = "n" .. i, steps = steps(i)} end
      table.sort(rows, function(a, b) return a.steps < b.steps end)
      for index, row in ipairs(rows) do
        total = (total * 31 + row.steps * index + #string.upper(row.name)) % 1000003
      end
      return total
      """;

  private final LuaValue chunk = JsePlatform.standardGlobals().load(SOURCE);

  @Override
  public long run() {
    return chunk.call().tolong();
  }
}
