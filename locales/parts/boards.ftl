## boards
