;; Lazy sequences, persistent collections, macros, protocols and transactions on several threads.
(require '[clojure.string :as text])

(defn queens [size]
  (reduce (fn [boards _]
            (for [board boards
                  column (range size)
                  :when (not-any? true? (map-indexed
                                          (fn [up other]
                                            (contains? #{0 (inc up)} (abs (- column other))))
                                          board))]
              (cons column board)))
          [()] (range size)))
(println (count (queens 7)) (first (queens 6)))

(def chain (memoize (fn [n] (if (= n 1) 1 (inc (chain (if (even? n) (quot n 2) (inc (* 3 n)))))))))
(println (apply max-key chain (range 1 2000)))

(defprotocol Shape (area [shape]))
(defrecord Square [side] Shape (area [_] (* side side)))
(defrecord Triangle [base height] Shape (area [_] (/ (* base height) 2)))
(println (transduce (map area) + [(->Square 3) (->Triangle 3 5) (->Square 10000000000N)]))

(defmacro or-else [fallback & body] `(try ~@body (catch ArithmeticException e# ~fallback)))
(println (or-else :overflow (* Long/MAX_VALUE (count "ab"))))

(def accounts (vec (repeatedly 4 #(ref 100))))
(run! deref (mapv (fn [worker]
                    (future (dotimes [i 200]
                              (dosync (alter (accounts worker) - 1)
                                      (alter (accounts (mod (* i i) 4)) + 1)))))
                  (range 4)))
(println (map deref accounts))
(println (into (sorted-map) (frequencies (map count (text/split "one two three four five" #" ")))))
(shutdown-agents)
