// First on every page of the pocket edition, before any script reads the page's history.
parent.followPage(window);
