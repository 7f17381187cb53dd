// Links the functions of host.h to the object that the page passes as `host`.
addToLibrary({
  tt_host_text_width: (...values) => Module.host.textWidth(...values),
  tt_host_draw_text: (...values) => Module.host.drawText(...values),
});
