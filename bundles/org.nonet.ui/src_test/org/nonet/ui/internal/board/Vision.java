package org.nonet.ui.internal.board;

import java.util.stream.IntStream;

/**
 * How colours look to four kinds of eye. The matrices are those of Machado, Oliveira and Fernandes
 * (2009) at full severity, and apply to linear sRGB.
 */
enum Vision {
  NORMAL(new double[][] {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}),
  PROTANOPIA(
      new double[][] {
        {0.152286, 1.052583, -0.204868},
        {0.114503, 0.786281, 0.099216},
        {-0.003882, -0.048116, 1.051998}
      }),
  DEUTERANOPIA(
      new double[][] {
        {0.367322, 0.860646, -0.227968},
        {0.280085, 0.672501, 0.047413},
        {-0.011820, 0.042940, 0.968881}
      }),
  TRITANOPIA(
      new double[][] {
        {1.255528, -0.076749, -0.178779},
        {-0.078411, 0.930809, 0.147602},
        {0.004733, 0.691367, 0.303900}
      });

  private final double[][] matrix;

  Vision(double[][] matrix) {
    this.matrix = matrix;
  }

  /** Returns WCAG's contrast ratio, from 1 to 21. */
  double contrast(int one, int other) {
    double a = xyz(one)[1] + 0.05;
    double b = xyz(other)[1] + 0.05;
    return Math.max(a, b) / Math.min(a, b);
  }

  /** Returns the distance in CIELAB, where black and white are 100 apart. */
  double distance(int one, int other) {
    double[] a = lab(one);
    double[] b = lab(other);
    return Math.hypot(a[0] - b[0], Math.hypot(a[1] - b[1], a[2] - b[2]));
  }

  private double[] lab(int rgb) {
    double[] xyz = xyz(rgb);
    double x = compressed(xyz[0] / 0.9505);
    double y = compressed(xyz[1]);
    double z = compressed(xyz[2] / 1.089);
    return new double[] {116 * y - 16, 500 * (x - y), 200 * (y - z)};
  }

  private static double compressed(double share) {
    return share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116.0;
  }

  private double[] xyz(int rgb) {
    double[] light = {linear(rgb >> 16), linear(rgb >> 8 & 0xff), linear(rgb & 0xff)};
    double[] seen =
        IntStream.range(0, 3)
            .mapToDouble(row -> Math.max(0, Math.min(1, weighted(light, matrix[row]))))
            .toArray();
    return new double[] {
      weighted(seen, 0.4124, 0.3576, 0.1805),
      weighted(seen, 0.2126, 0.7152, 0.0722),
      weighted(seen, 0.0193, 0.1192, 0.9505)
    };
  }

  private static double weighted(double[] values, double... weights) {
    return values[0] * weights[0] + values[1] * weights[1] + values[2] * weights[2];
  }

  private static double linear(int channel) {
    double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
  }
}
