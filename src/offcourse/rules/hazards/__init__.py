"""What can befall a ship besides enemy fire. Only the table knows positions, so somebody says who is affected."""
