pairing_instructions = On the other device, scan this, or open { $address } and enter the code.
