// Optional: fits each frame to its content. Without this script the frames keep their height, and scroll.
addEventListener("message", ({ data, source }) => {
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.contentWindow === source && data?.type === "maximin:height") frame.height = data.height;
  }
});
