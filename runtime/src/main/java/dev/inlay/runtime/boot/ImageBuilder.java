package dev.inlay.runtime.boot;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.host.StandardStreams;
import dev.inlay.runtime.image.BootImage;
import dev.inlay.runtime.image.UnsavableException;
import dev.inlay.runtime.thread.VmThread;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Boots a machine of its own, which sees nothing of the current run but its key, and saves it. */
final class ImageBuilder {
  /** Stands in the image for each value that is put in later. */
  private static final String PLACEHOLDER = "/placeholder-in-a-boot-image";

  private ImageBuilder() {}

  static byte[] build(Vm user, String key) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    Vm vm = new Vm(optionsFor(user.options, output), user.engineFactory);
    vm.threads.holdBack();
    VmThread thread = new VmThread(vm, vm.options.stackSize);
    vm.safepoints.attach(thread);
    thread.unblock();
    try {
      StartUp.startLibrary(thread);
      if (!StartUp.startModules(thread) || output.size() > 0) {
        // Each run must show the errors or warnings.
        return BootImage.refusal(key);
      }
      WarmUp.run(thread);
      byte[] image = BootImage.save(thread, key, Resumption.prepare(thread));
      return leaksPlaceholder(image) ? BootImage.refusal(key) : image;
    } catch (GuestException | UnsavableException e) {

      return BootImage.refusal(key);
    } finally {
      vm.safepoints.detach(thread);
      vm.close();
    }
  }

  private static VmOptions optionsFor(VmOptions user, OutputStream output) {
    VmOptions options = new VmOptions();
    options.mode = VmOptions.Mode.INTERPRETED;
    options.javaHome = user.javaHome;
    options.commons = user.commons;
    options.countInstructions = user.countInstructions;
    options.enablePreview = user.enablePreview;
    options.assertionOptions.addAll(user.assertionOptions);
    options.host =
        user.host
            .withEnvironment(Map.of())
            .withStreams(new StandardStreams(InputStream.nullInputStream(), output, output));
    for (Map.Entry<String, String> property : user.properties.entrySet()) {
      if (ImageKey.shapesImage(property.getKey())) {
        options.properties.put(property.getKey(), property.getValue());
      }
    }
    for (String key : ImageKey.CAPTURED) {
      options.properties.put(key, PLACEHOLDER);
    }
    return options;
  }

  /** Whether the library has copied a placeholder to somewhere that would not be updated. */
  private static boolean leaksPlaceholder(byte[] image) {
    String text = new String(image, StandardCharsets.ISO_8859_1);
    int count = 0;
    for (int at = text.indexOf(PLACEHOLDER); at >= 0; at = text.indexOf(PLACEHOLDER, at + 1)) {
      count++;
    }
    return count != ImageKey.CAPTURED.size();
  }
}
