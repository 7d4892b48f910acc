/** What runs in plain JMH, as a user's benchmarks do. It uses no other package here. */
@NullMarked
package dev.inlay.benchmarks.jmh;

import org.jspecify.annotations.NullMarked;
