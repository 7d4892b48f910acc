/**
 * The tools that watch a program for {@code bin/inlay}: the sampler, the flame graph, the summary
 * and the hot methods. May look inside both tiers; nothing here is loaded unless it is asked for.
 */
@NullMarked
package dev.inlay.launcher.tools;

import org.jspecify.annotations.NullMarked;
