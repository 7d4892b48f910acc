package dev.inlay.benchmarks.workloads.programs;

import clojure.lang.IFn;
import dev.inlay.benchmarks.guest.Workload;

/** Runs lazy sequences and persistent maps in Clojure. */
public final class Clojure implements Workload {
  private static final String SOURCE =
      """
      (fn []
        (let [orders (for [i (range 800)] {:customer (mod (* i 7) 31) :amount (mod (* i i) 97)})
              totals (reduce (fn [m {:keys [customer amount]}] (update m customer (fnil + 0) amount))
                             {}
                             (filter (comp odd? :amount) orders))]
          (->> (sort-by (juxt val key) totals)
               (map-indexed (fn [rank [customer total]] (* rank (+ total (count (str customer))))))
               (apply +))))
      """;

  private final IFn function =
      (IFn) clojure.java.api.Clojure.var("clojure.core", "load-string").invoke(SOURCE);

  @Override
  public long run() {
    return ((Number) function.invoke()).longValue();
  }
}
