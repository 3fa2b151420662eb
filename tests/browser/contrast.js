// axe cannot judge words on a gradient or a picture, so this measures them on a screenshot
// taken with the words hidden. It returns each text whose contrast is under 4.5.
async (screenshot) => {
  const image = new Image();
  image.src = `data:image/png;base64,${screenshot}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", {
    willReadFrequently: true,
  });
  canvas.drawImage(image, 0, 0);

  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([r, g, b]) =>
    0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const faint = [];
  const texts = document.createTreeWalker(
    document.querySelector("main > section:not([hidden])"),
    NodeFilter.SHOW_TEXT,
  );
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (
      !data.trim() ||
      parent.closest(".unseen") ||
      !parent.checkVisibility({ opacityProperty: true })
    )
      continue;
    const ink = luminance(getComputedStyle(parent).color.match(/\d+/g).map(Number));
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const { x, y, width, height } of range.getClientRects()) {
      const pixels = canvas.getImageData(x + 1, y + height / 2, Math.max(1, width - 2), 1).data;
      let worst = Infinity;
      for (let at = 0; at < pixels.length; at += 4) {
        const ground = luminance(pixels.slice(at, at + 3));
        worst = Math.min(worst, Math.max(ink / ground, ground / ink));
      }
      if (worst < 4.5) faint.push(`${data}: ${worst.toFixed(2)}`);
    }
  }
  return faint;
};
