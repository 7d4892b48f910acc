/** Generates random Java programs from seeds, and compares Inlay with HotSpot on them. */
package dev.inlay.launcher.random;
