package dev.stemma.figure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;

/** The kinds of file that a figure can be. */
public enum FigureFormat {
  SVG("image/svg+xml"),
  PDF("application/pdf"),
  PNG("image/png");

  /** Of a PNG, for each of the figure's own. That is 288 to the inch. */
  private static final double PIXELS = 3;

  private static final int MOST_PIXELS = 25_000_000;

  private final String mediaType;

  FigureFormat(String mediaType) {
    this.mediaType = mediaType;
  }

  public String mediaType() {
    return mediaType;
  }

  public byte[] write(Scene scene) throws IOException {
    return switch (this) {
      case SVG -> scene.svg().getBytes(UTF_8);
      case PDF -> Pdf.of(scene);
      case PNG -> png(scene);
    };
  }

  /**
   * Whether a figure of about this size can be written so. A file's cards are taller than a page's,
   * hence the margin.
   */
  boolean takes(LayeredLayout.Size size) {
    return this != PNG || 2 * size.width() * size.height() < MOST_PIXELS;
  }

  private static byte[] png(Scene scene) throws IOException {
    double pixels = Math.min(PIXELS, Math.sqrt(MOST_PIXELS / (scene.width() * scene.height())));
    if (pixels < 1) {
      throw Problem.badRequest(
          "This figure would need more than "
              + English.number(MOST_PIXELS)
              + " pixels to be read. Ask for svg or pdf.");
    }
    try (PDDocument document = Loader.loadPDF(Pdf.of(scene))) {
      double scale = pixels * scene.width() / document.getPage(0).getMediaBox().getWidth();
      BufferedImage image = new PDFRenderer(document).renderImage(0, (float) scale);
      var bytes = new ByteArrayOutputStream();
      ImageIO.write(image, "png", bytes);
      return bytes.toByteArray();
    }
  }

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
