/**
 * What a machine tells those who watch it: compilations, deoptimisations and collections. May name
 * methods, locations and the heap's events; knows neither tier.
 */
@NullMarked
package dev.inlay.runtime.events;

import org.jspecify.annotations.NullMarked;
