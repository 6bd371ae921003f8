apiVersion: listed.example.com/v1
kind: Shelf
metadata: {name: top}
spec:
  width: 3
  books: [{title: a, pages: 1}, {title: b, pages: 2}, {title: c, pages: 3}]
  brackets: [left, right]
