/** How a board's squares wind upward from the bottom left when it is laid out whole. */
export class Winding {
  readonly columns: number;
  readonly rows: number;

  constructor(readonly size: number) {
    this.columns = Math.max(Math.min(size, 4), size > 81 && size <= 120 ? 10 : Math.ceil(Math.sqrt(size)));
    this.rows = Math.ceil(size / this.columns);
  }

  place(square: number): { row: number; column: number } {
    const [row, along] = [Math.floor((square - 1) / this.columns), (square - 1) % this.columns];
    return { row, column: row % 2 ? this.columns - 1 - along : along };
  }

  squareIn(row: number, column: number): number | undefined {
    const square = row * this.columns + (row % 2 ? this.columns - column : column + 1);
    return column >= 0 && column < this.columns && square >= 1 && square <= this.size ? square : undefined;
  }
}
