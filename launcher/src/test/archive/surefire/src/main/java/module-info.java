/** A module, so that Surefire can be tried on the module path as well as the class path. */
module sample {}
