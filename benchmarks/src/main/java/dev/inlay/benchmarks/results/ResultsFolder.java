package dev.inlay.benchmarks.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.MutableConfigOverride;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The folder that holds one run's data and reports. */
public record ResultsFolder(Path path) {
  private static final String DATA = "inlay.json";
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
          .withConfigOverride(Estimate.class, ResultsFolder::allowNull)
          .withConfigOverride(GuestMemory.class, ResultsFolder::allowNull)
          .withConfigOverride(Double.class, ResultsFolder::allowNull)
          .build();

  /** Returns the folder's own name, which titles its run. */
  public String name() {
    return Objects.toString(path.toAbsolutePath().normalize().getFileName(), "results");
  }

  /** Refuses a folder that already holds a file of one of these names, or a saved run. */
  public void requireAbsent(List<String> names) {
    Stream.concat(Stream.of(DATA), names.stream())
        .filter(name -> Files.exists(path.resolve(name)))
        .findFirst()
        .ifPresent(
            name -> {
              throw new BenchException(
                  path.resolve(name) + " exists; choose another --out, or pass --overwrite");
            });
  }

  /** Saves Inlay's own data. */
  public void save(Run run) throws IOException {
    write(DATA, JSON.writerWithDefaultPrettyPrinter().writeValueAsString(run));
  }

  /** Replaces a file in one step, so that an interrupted run leaves no half of one. */
  public void write(String name, String text) throws IOException {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new BenchException(path + " is not a folder");
    }
    Path partial = Files.createDirectories(path).resolve(name + ".partial");
    Files.writeString(partial, text);
    Files.move(partial, path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Reads a saved run. */
  public Run load() throws IOException {
    Path file = path.resolve(DATA);
    if (!Files.isRegularFile(file)) {
      throw new BenchException(path + " holds no saved run: it has no " + DATA);
    }
    try {
      JsonNode tree = JSON.readTree(file.toFile());
      int version = tree.path("formatVersion").asInt();
      if (version < 1) {
        throw new BenchException(file + " is damaged: it has no format version");
      }
      if (version > Run.FORMAT_VERSION) {
        throw new BenchException(file + " has format " + version + ", which needs a newer Inlay");
      }
      Migrations.apply((ObjectNode) tree, version);
      return JSON.treeToValue(tree, Run.class);
    } catch (JsonProcessingException e) {
      throw new BenchException(file + " is damaged: " + e.getOriginalMessage());
    }
  }

  private static void allowNull(MutableConfigOverride type) {
    type.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.SET));
  }
}
