/**
 * The class file format (JVMS 4): parsing and format checking. A parsed class is an immutable view
 * of its bytes that decodes on demand, so threads and virtual machines may share it. Names are in
 * internal form. This package uses no other part of Inlay.
 */
@NullMarked
package dev.inlay.runtime.classfile;

import org.jspecify.annotations.NullMarked;
