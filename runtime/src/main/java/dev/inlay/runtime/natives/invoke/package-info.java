/**
 * The natives of method handles and of stack walking, which both name methods by {@code
 * MemberName}. It may use the rest of the runtime.
 */
@NullMarked
package dev.inlay.runtime.natives.invoke;

import org.jspecify.annotations.NullMarked;
