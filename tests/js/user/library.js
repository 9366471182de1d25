// Lets the tests import the package by its name, as this project's own files do.
export * from "squaredance";
