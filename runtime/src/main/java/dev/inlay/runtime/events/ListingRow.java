package dev.inlay.runtime.events;

/**
 * A line of a side-by-side listing. Either side may be empty.
 *
 * @param depth how many inlined calls deep the guest instruction is
 * @param guest the guest instruction, or the name of the inlined method that begins here
 * @param operation the operation that the compiler made of it
 * @param host the host instructions that the operation's template produced
 */
public record ListingRow(int depth, String guest, String operation, String host) {}
