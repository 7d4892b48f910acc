package dev.inlay.runtime.jdk;

import java.util.StringJoiner;

/** A folder that holds no JDK of a supported {@link Release}. The message lists those. */
public final class UnsupportedJdkException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  UnsupportedJdkException(String problem) {
    super(problem + "; Inlay supports JDK " + supported());
  }

  private static String supported() {
    Release[] all = Release.values();
    StringJoiner earlier = new StringJoiner(", ");
    for (int i = 0; i < all.length - 1; i++) {
      earlier.add(Integer.toString(all[i].feature));
    }
    return earlier + " and " + all[all.length - 1].feature;
  }
}
