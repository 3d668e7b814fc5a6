# UI tests, on the null back end.
