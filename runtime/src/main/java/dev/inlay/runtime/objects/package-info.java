/**
 * Operations on guest objects that both tiers and the natives share: allocation, arrays, strings,
 * boxes and exceptions.
 */
@NullMarked
package dev.inlay.runtime.objects;

import org.jspecify.annotations.NullMarked;
