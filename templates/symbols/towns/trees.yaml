# Trees seen from above. The outline has `lobes` points or bulges, with notches at `notch` times the
# radius and control points at `bulge` times it. `detail` is a path, for a radius of 100.
broadleaf: {lobes: 8, notch: 0.84, bulge: 1.22, colour: "#8fb56a", detail: M-12 44Q16 60 30 32Q58 26 50 -4}
fir: {lobes: 11, notch: 1, bulge: 0.5, colour: "#6f9f72", detail: M0 0L26 22M0 0L-6 34M0 0L34 -6}
palm: {lobes: 7, notch: 0.42, bulge: 1.95, colour: "#7fb56a", detail: M-22 -12L22 12M-2 25L2 -25M20 -15L-20 15}
cap: {lobes: 10, notch: 0.94, bulge: 1.03, colour: "#c08fcb", detail: M-38 -30l9 -6M24 -44l10 6M40 24l-4 10M-22 38l9 4M0 -4l4 4}
