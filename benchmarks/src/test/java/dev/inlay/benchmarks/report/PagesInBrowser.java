package dev.inlay.benchmarks.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/**
 * Opens the pages that {@code bin/test-report} has just made. Only that command runs this class.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PagesInBrowser {
  private static final Path FOLDER = Path.of("target", "report-test").toAbsolutePath();

  /** The script gives a tier this name. */
  private static final String MARKUP = "</script><img src><b>\"'&amp;";

  private Browser browser;

  @BeforeAll
  void start() {
    browser = new Browser();
  }

  @AfterAll
  void stop() {
    browser.close();
  }

  @ParameterizedTest
  @CsvSource({
    "light, 1280, screen, light",
    "dark, 1280, screen, dark",
    "narrow, 380, screen, light",
    "print, 720, print, dark"
  })
  void theReportDrawsAndAMethodOpens(String view, int width, String media, String scheme)
      throws IOException {
    browser.open(FOLDER.resolve("merged/index.html"), width, media, scheme);
    assertEquals(0, browser.number("document.querySelectorAll('.listing').length"));
    browser.driver.findElement(By.cssSelector(".method > summary")).click();
    browser.driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    String listing = browser.driver.findElement(By.className("listing")).getText();
    browser.screenshot(FOLDER.resolve(view + ".png"));

    assertTrue(listing.contains("iload") && listing.contains("ILOAD"), listing);
    List<WebElement> charts = browser.driver.findElements(By.cssSelector("[data-chart]"));
    assertEquals(
        Set.of("speedUps", "sweep", "curves"),
        charts.stream()
            .map(chart -> chart.getDomAttribute("data-chart"))
            .collect(Collectors.toSet()));
    charts.forEach(chart -> assertFalse(chart.findElements(By.cssSelector("svg path")).isEmpty()));
    assertTrue(browser.driver.findElement(By.tagName("body")).getText().contains(MARKUP));
    assertEquals(0, browser.number("document.images.length"));
    assertTrue(
        browser.number("document.documentElement.scrollWidth") <= width,
        "the page scrolls sideways");
    long brightness =
        browser.number("Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])");
    assertEquals(view.equals("dark"), brightness < 128);
    browser.assertQuietAndOffline();
  }

  @Test
  void theFlameGraphZoomsToAFrame() throws IOException {
    browser.open(FOLDER.resolve("profile.html"), 1280, "screen", "light");
    browser.screenshot(FOLDER.resolve("profile.png"));
    By compiled = By.cssSelector("#graph .compiled");
    browser.driver.findElements(compiled).stream()
        .max(Comparator.comparingInt(box -> box.getSize().width))
        .orElseThrow()
        .click();

    long whole = browser.number("document.getElementById('graph').clientWidth");
    assertTrue(
        browser.driver.findElements(compiled).stream()
            .anyMatch(box -> box.getSize().width == whole));
    browser.assertQuietAndOffline();
  }
}
